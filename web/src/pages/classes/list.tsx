import "../../styles/classes.css";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { Form } from "../../account/form";
import { classTexts } from "../../classes/texts";
import { Card, TextField } from "../../club/fields";
import { isRefusal, Refused } from "../../club/refused";
import { clubTexts } from "../../club/texts";
import { api } from "../../net/api";
import { usePolled } from "../../net/polling";
import type { ClassSummary } from "../../protocol";
import { Icon } from "../../shell/icon";
import { useTitle } from "../../shell/page";

export function ClassesPage(): VNode {
  const [words, title, { route }] = [classTexts(), clubTexts().nav.classes, useLocation()];
  useTitle(title);
  const { data, error } = usePolled<ClassSummary[]>("classes");
  if (!data || isRefusal(error)) return <Refused title={title} error={error} />;
  async function create(field: (name: string) => string): Promise<undefined> {
    const { id } = await api<ClassSummary>("classes", "POST", { name: field("name") });
    route(`/classes/${id}`);
  }
  return (
    <main class="column manage">
      <h1>{title}</h1>
      {data.length === 0 && <p class="lead">{words.lead}</p>}
      {data.map(({ id, name, size }) => (
        <a key={id} class="card class-link" href={`/classes/${id}`}>
          <bdi>{name}</bdi> <span class="muted">{words.size(size)}</span>
          <Icon name="next" />
        </a>
      ))}
      <Card title={words.newClass}>
        <Form action={words.create} onSubmit={create}>
          <TextField label={words.className} name="name" most={60} required />
        </Form>
      </Card>
    </main>
  );
}
