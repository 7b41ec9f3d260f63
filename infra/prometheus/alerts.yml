groups:
  - name: phonefleet
    rules:
      - alert: BridgeDown
        expr: up{job="phonefleet"} == 0
        for: 2m
        annotations:
          summary: The bridge does not answer.

      - alert: PhoneNotReady
        expr: phonefleet_phone_state{state="ready"} == 0
        for: 5m
        annotations:
          summary: "{{ $labels.phone }} is not ready. `phonefleet devices` gives the cause and the fix."

      - alert: PhoneNeedsAPerson
        expr: phonefleet_phone_state{state=~"quarantined|needs_person|not_trusted"} == 1
        annotations:
          summary: "{{ $labels.phone }} is {{ $labels.state }}."

      - alert: WorkerRestarting
        expr: increase(phonefleet_worker_restarts_total[15m]) > 3
        annotations:
          summary: The worker of {{ $labels.phone }} keeps restarting.

      - alert: CallsFailing
        expr: |
          sum by (phone) (rate(phonefleet_call_errors_total{code=~"timeout|device_error|internal"}[10m]))
            / sum by (phone) (rate(phonefleet_call_duration_seconds_count[10m])) > 0.1
        for: 5m
        annotations:
          summary: Over a tenth of the calls to {{ $labels.phone }} fail. Check its cable and hub port.

      - alert: LongWaitForPhone
        expr: phonefleet_lease_waiters > 0
        for: 30m
        annotations:
          summary: "{{ $labels.phone }} has had a queue for half an hour."

      - alert: BatteryLow
        expr: phonefleet_battery_percent < 20
        for: 5m
        annotations:
          summary: "{{ $labels.phone }} is at {{ $value }}%."
