"""The static report. It holds pictures of submitted games, and never their code as code."""
