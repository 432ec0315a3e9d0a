import "../../styles/club.css";
import type { VNode } from "preact";
import { Form } from "../../account/form";
import { Button, Card, TextField, tellFailure } from "../../club/fields";
import { formatDate } from "../../game/words";
import { write } from "../../net/polling";
import type { AdminSite } from "../../protocol";
import { adminTexts } from "./texts";

/** A local date, as its field writes it. */
function inDays(days: number): string {
  const date = new Date();
  const at = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() + days);
  return new Date(at).toISOString().slice(0, 10);
}

export function AnnouncementsSection({ site }: { site: AdminSite }): VNode {
  const words = adminTexts().announcements;
  async function announce(field: (name: string) => string): Promise<string> {
    const ends_at_ms = new Date(`${field("end")}T23:59:59`).getTime();
    await write("admin/announcements", "POST", { text: field("text"), ends_at_ms });
    return words.posted;
  }
  return (
    <>
      <Card title={words.add}>
        <Form action={words.post} onSubmit={announce}>
          <TextField
            label={words.text}
            name="text"
            most={300}
            rows={3}
            hint={words.hint}
            required
          />
          <label class="field">
            {words.lastDay}
            <input
              type="date"
              name="end"
              required
              min={inDays(0)}
              max={inDays(363)}
              defaultValue={inDays(7)}
            />
          </label>
        </Form>
      </Card>
      {site.announcements.length > 0 && (
        <Card title={words.showing}>
          <ul class="rows">
            {site.announcements.map(({ id, text, ends_at_ms }) => (
              <li key={id}>
                <div>
                  <p class="club-text" dir="auto">
                    {text}
                  </p>
                  <p class="muted fine">{words.until(formatDate(ends_at_ms))}</p>
                </div>
                <Button
                  look="small"
                  onClick={() => write(`admin/announcements/${id}`, "DELETE").catch(tellFailure)}
                >
                  {words.end}
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
