apiVersion: apps/v1
kind: Deployment
metadata:
  name: talent-mcp
spec:
  replicas: 3
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: talent-mcp }
  template:
    metadata:
      labels: { app.kubernetes.io/name: talent-mcp }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: talent-mcp }
      # A pod's volume starts empty. Filling Deno's cache here spares the server the 125 MB that this takes.
      initContainers:
        - name: fill-cache
          image: talent-mcp
          args: [--version]
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: cache, mountPath: /cache }
      containers:
        - name: server
          image: talent-mcp
          ports:
            - { name: http, containerPort: 5000 }
          envFrom:
            - configMapRef: { name: talent-mcp }
          env:
            - name: TALENT_DATABASE_URL
              valueFrom:
                secretKeyRef: { name: talent-mcp, key: database-url }
            - name: TALENT_HANDLE_SIGNING_KEY
              valueFrom:
                secretKeyRef: { name: talent-mcp, key: signing-key }
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Requests keep arriving for a moment after a pod is told to stop.
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: scratch, mountPath: /tmp }
            - { name: cache, mountPath: /cache }
      volumes:
        - { name: scratch, emptyDir: {} }
        - { name: cache, emptyDir: {} }
---
# Any replica answers any request, so there is no session affinity.
apiVersion: v1
kind: Service
metadata:
  name: talent-mcp
spec:
  selector: { app.kubernetes.io/name: talent-mcp }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: talent-mcp
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: talent-mcp }
