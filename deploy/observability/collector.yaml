receivers:
  otlp:
    protocols:
      http:
        endpoint: 0.0.0.0:4318

processors:
  batch:

exporters:
  otlphttp/jaeger:
    endpoint: http://jaeger:4318
  otlphttp/prometheus:
    endpoint: http://prometheus:9090/api/v1/otlp
  otlphttp/loki:
    endpoint: http://loki:3100/otlp

service:
  pipelines:
    traces: { receivers: [otlp], processors: [batch], exporters: [otlphttp/jaeger] }
    metrics: { receivers: [otlp], processors: [batch], exporters: [otlphttp/prometheus] }
    logs: { receivers: [otlp], processors: [batch], exporters: [otlphttp/loki] }
