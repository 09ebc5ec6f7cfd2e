"""Programs that make the weights in the engine. Run each with `python -m tools.NAME`."""
