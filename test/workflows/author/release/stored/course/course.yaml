title: Every kind
