# Valkey, Prometheus and Grafana, each on 127.0.0.1 only. docs/operating.md says how to start them.
# They use the host's network, because the bridge answers only on loopback.
name: phonefleet

services:
  valkey:
    image: valkey/valkey:9
    network_mode: host
    # A job is acknowledged once Valkey has it, so every write is synced and nothing is evicted.
    command: valkey-server --bind 127.0.0.1 --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - valkey:/data
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    network_mode: host
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --web.listen-address=127.0.0.1:9090
    secrets:
      - phonefleet_token
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.0
    network_mode: host
    environment:
      GF_SERVER_HTTP_ADDR: 127.0.0.1
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?choose a password for the admin user}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - ./grafana/datasource.yml:/etc/grafana/provisioning/datasources/phonefleet.yml:ro
      - ./grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/phonefleet.yml:ro
      - ./grafana/dashboard.json:/etc/grafana/dashboards/phonefleet.json:ro
      - grafana:/var/lib/grafana
    restart: unless-stopped

secrets:
  phonefleet_token:
    environment: PHONEFLEET_TOKEN

volumes:
  valkey:
  prometheus:
  grafana:
