services:
  referee:
    build: .
    ports: ["127.0.0.1:3000:3000"]
    environment:
      DATABASE_URL: postgres://bb7:${POSTGRES_PASSWORD:-bb7}@postgres/bb7
      BB7_ADMIN_KEY: ${BB7_ADMIN_KEY:-}
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: bb7
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-bb7}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, bb7]
      interval: 2s
      retries: 30

volumes:
  postgres:
