from typing import Any, Optional


def normalised_prior(args: dict[str, Any]) -> dict[str, Any]:
    return {"prior": args["prior"] / args["prior"].sum()}


def adds_to_one(args: dict[str, Any], output: Any) -> Optional[str]:
    if abs(output.sum() - 1) > 1e-6:
        return f"The probabilities add up to {output.sum():.4g}, not 1."
    return None


checks = {"grid_posterior": {"generator": normalised_prior, "laws": {"adds_to_one": adds_to_one}}}
