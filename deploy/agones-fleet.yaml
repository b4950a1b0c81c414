# Servers that each play ten matches and are replaced. Put in your own image; docs/hosting.md has the rest.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: witch-one
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7913
          protocol: TCPUDP
      template:
        spec:
          containers:
            - name: server
              image: registry.example/witch-one:0.2.0
              command: [agones-server.sh, --matches, "10", --replays, "0"]
              resources:
                requests: { cpu: 100m, memory: 64Mi }
                limits: { memory: 1Gi }
              volumeMounts:
                - name: certificate
                  mountPath: /data/server/certificate.ron
                  subPath: certificate.ron
          volumes:
            - name: certificate
              secret:
                secretName: witch-one-certificate
