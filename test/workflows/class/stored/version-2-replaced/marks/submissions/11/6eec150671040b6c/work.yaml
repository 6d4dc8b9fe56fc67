coin_next_heads: 0.667
