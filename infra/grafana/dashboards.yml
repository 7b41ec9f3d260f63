apiVersion: 1
providers:
  - name: phonefleet
    type: file
    options:
      path: /etc/grafana/dashboards
