# Nothing is scraped: the collector pushes. The dashboard relies on this way of naming what arrives.
otlp:
  translation_strategy: UnderscoreEscapingWithSuffixes

storage:
  tsdb:
    # Batches may arrive out of order.
    out_of_order_time_window: 10m
