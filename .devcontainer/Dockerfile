FROM debian:13
COPY setup /tmp/setup
RUN bash /tmp/setup
