"""The package as the playground's page uses it: a request comes in, and a result goes out."""
