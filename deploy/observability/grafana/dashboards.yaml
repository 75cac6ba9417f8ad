apiVersion: 1
providers:
  - name: talent-mcp
    type: file
    options:
      path: /etc/grafana/dashboards
