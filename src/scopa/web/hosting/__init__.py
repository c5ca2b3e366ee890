"""Running on a machine: settings, addresses, limits and logs."""
