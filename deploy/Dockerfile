# In the Linux server's unpacked archive: docker build -f deploy/Dockerfile -t witch-one .
FROM debian:13-slim
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && install -d -o 1000 /data /data/server
COPY witch-one deploy/agones-server.sh /usr/local/bin/
COPY web /usr/local/bin/web
USER 1000
ENV WITCH_ONE_DATA_DIR=/data
EXPOSE 7913/tcp 7913/udp
ENTRYPOINT ["witch-one"]
CMD ["server"]
