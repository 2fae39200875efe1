"""The pipeline's stages: tables in, tables out. `dvc.yaml` says which reads which."""
