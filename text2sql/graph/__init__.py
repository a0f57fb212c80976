"""The question-schema graph: building, caching, sampling and batching."""
