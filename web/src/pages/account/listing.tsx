import type { VNode } from "preact";
import { SavedTick } from "../../account/saved-tick";
import { accountTexts } from "../../account/texts";
import { usePolled, write } from "../../net/polling";
import type { Listing as Choice } from "../../protocol";

/** Whether the account is in the home page's list of who is here. */
export function Listing(): VNode {
  const { data } = usePolled<Choice>("me/listing");
  const words = accountTexts().account;
  return (
    <div class="card">
      <SavedTick
        label={words.listed}
        hint={words.listedMeans}
        checked={data?.listed}
        save={(listed) => write("me/listing", "PUT", { listed })}
      />
    </div>
  );
}
