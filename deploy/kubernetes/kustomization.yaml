apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - migration.yaml
  - server.yaml
images:
  - name: talent-mcp
    newName: registry.example.com/talent-mcp
    newTag: 0.1.0
configMapGenerator:
  - name: talent-mcp
    literals:
      - TALENT_PUBLIC_URL=https://talent.example.com/mcp
      - TALENT_AUTH_ISSUER=https://login.example.com/realms/talent
      - TALENT_WEB_CLIENT_ID=talent-mcp-web
