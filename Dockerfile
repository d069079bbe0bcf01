FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY src src
COPY web web
COPY scripts/build-web.mjs scripts/
RUN npm run build && npm prune --ignore-scripts --omit=dev

FROM node:26-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 BB7_DATA_DIR=/data
COPY package.json ./
COPY migrations migrations
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
EXPOSE 3000
CMD ["node", "--max-semi-space-size=32", "dist/cli/main.js", "serve"]
