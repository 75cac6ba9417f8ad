# New replicas report ready only once this has run, and the old ones serve until then.
apiVersion: batch/v1
kind: Job
metadata:
  name: talent-mcp-migration
spec:
  backoffLimit: 4
  # A job cannot be changed, so it must be gone before the next release is applied.
  ttlSecondsAfterFinished: 300
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: migrate
          image: talent-mcp
          args: [migrate]
          env:
            - name: TALENT_DATABASE_URL
              valueFrom:
                secretKeyRef: { name: talent-mcp, key: database-url }
            - name: TALENT_HANDLE_SIGNING_KEY
              valueFrom:
                secretKeyRef: { name: talent-mcp, key: signing-key }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: scratch, emptyDir: {} }
