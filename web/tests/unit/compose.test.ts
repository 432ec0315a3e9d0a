import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";

const read = (name) => readFileSync(new URL(`../../../${name}`, import.meta.url), "utf8");

test("the Compose file is YAML, and both its nodes are read-only with a temporary folder", () => {
  const { services } = load(read("docker-compose.yml"));
  for (const node of [services.server, services["server-2"]]) {
    expect(node).toMatchObject({ read_only: true, tmpfs: ["/tmp"], cap_drop: ["ALL"] });
  }
});

test("every setting in the example reaches a service", () => {
  const names = read(".env.example").match(/(?<=^#?)(?!COMPOSE_)[A-Z_]+(?==)/gm);
  expect(names).toContain("HEX_DOMAIN");
  expect(names.filter((name) => !read("docker-compose.yml").includes(name))).toEqual([]);
});
