# The whole system on one computer, for trying it and for development:
#   docker compose --file deploy/compose.yaml up --build
# Every port is on loopback. The passwords are public: each DEV_ variable replaces one.
name: talent-mcp

x-public-url: &public-url http://localhost:${DEV_MCP_PORT:-5000}/mcp
# This Postgres has no certificate, and only the stack's own network reaches it.
x-database-url: &database-url postgres://talent:${DEV_POSTGRES_PASSWORD:-talent}@postgres:5432/talent?sslmode=disable
x-signing-key: &signing-key ${TALENT_HANDLE_SIGNING_KEY:-Zm9yIGRldmVsb3BtZW50IG9ubHk6IGV2ZXJ5b25lIGtub3dzIGl0}

x-talent: &talent
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  talent:
    <<: *talent
    # A plain-http issuer must be on loopback, and have one address for the browser and the server. Inside Keycloak's
    # network, localhost:8080 is both. That is why this service's port is published by keycloak.
    network_mode: service:keycloak
    restart: unless-stopped
    environment:
      TALENT_DATABASE_URL: *database-url
      TALENT_HANDLE_SIGNING_KEY: *signing-key
      TALENT_PUBLIC_URL: *public-url
      TALENT_AUTH_ISSUER: http://localhost:8080/realms/talent
      TALENT_WEB_CLIENT_ID: talent-mcp-web
      TALENT_MIGRATE_AND_SEED: ${TALENT_MIGRATE_AND_SEED:-true}
      OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318
      OTEL_METRIC_EXPORT_INTERVAL: "10000"
    depends_on:
      migrate: { condition: service_completed_successfully }
      keycloak: { condition: service_healthy, restart: true }
      collector: { condition: service_started }

  migrate:
    <<: *talent
    command: [migrate]
    healthcheck: { disable: true }
    environment:
      TALENT_DATABASE_URL: *database-url
      TALENT_HANDLE_SIGNING_KEY: *signing-key
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17.6-alpine
    environment:
      POSTGRES_USER: talent
      POSTGRES_PASSWORD: ${DEV_POSTGRES_PASSWORD:-talent}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that sets the database up on a first start answers on the socket too.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=talent]
      interval: 2s
      retries: 30

  keycloak:
    image: quay.io/keycloak/keycloak:26.7.3
    command: [start-dev, --import-realm]
    environment:
      KC_HOSTNAME: http://localhost:8080
      KC_HEALTH_ENABLED: "true"
      KC_BOOTSTRAP_ADMIN_USERNAME: keycloak
      KC_BOOTSTRAP_ADMIN_PASSWORD: ${DEV_KEYCLOAK_PASSWORD:-keycloak}
      TALENT_PUBLIC_URL: *public-url
      DEV_APP_URL: http://localhost:${DEV_MCP_PORT:-5000}/app/
      DEV_VIEWER_PASSWORD: ${DEV_VIEWER_PASSWORD:-viewer}
      DEV_MANAGER_PASSWORD: ${DEV_MANAGER_PASSWORD:-manager}
      DEV_RECRUITER_PASSWORD: ${DEV_RECRUITER_PASSWORD:-recruiter}
      DEV_ADMIN_PASSWORD: ${DEV_ADMIN_PASSWORD:-admin}
      DEV_SCRIPT_SECRET: ${DEV_SCRIPT_SECRET:-script}
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:${DEV_MCP_PORT:-5000}:5000"]
    volumes:
      - keycloak:/opt/keycloak/data
      - ./keycloak:/opt/keycloak/data/import:ro
    healthcheck:
      # The image has no curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/9000 && printf 'GET /health/ready HTTP/1.0\r\n\r\n' >&3 && grep -q ' 200 ' <&3
      interval: 5s
      retries: 60

  collector:
    image: otel/opentelemetry-collector-contrib:0.130.1
    volumes: ["./observability/collector.yaml:/etc/otelcol-contrib/config.yaml:ro"]
    depends_on: [jaeger, prometheus, loki]

  jaeger:
    image: jaegertracing/jaeger:2.5.0
    environment:
      JAEGER_LISTEN_HOST: 0.0.0.0
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yaml
      - --storage.tsdb.path=/prometheus
      - --web.enable-otlp-receiver
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - prometheus:/prometheus
      - ./observability/prometheus.yaml:/etc/prometheus/prometheus.yaml:ro

  loki:
    image: grafana/loki:3.5.1
    volumes: ["loki:/loki"]

  grafana:
    image: grafana/grafana:12.0.2
    environment:
      GF_SECURITY_ADMIN_USER: grafana
      GF_SECURITY_ADMIN_PASSWORD: ${DEV_GRAFANA_PASSWORD:-grafana}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/tools.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./observability/grafana/datasources.yaml:/etc/grafana/provisioning/datasources/talent.yaml:ro
      - ./observability/grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/talent.yaml:ro
      - ./observability/grafana/tools.json:/etc/grafana/dashboards/tools.json:ro
    depends_on: [jaeger, prometheus, loki]

volumes:
  postgres:
  keycloak:
  prometheus:
  loki:
