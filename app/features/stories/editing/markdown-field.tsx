import { type ReactNode, useRef, useState } from "react";
import { useControl } from "~/ui/form/field";
import { FocusTarget } from "~/ui/form/focus-target";
import { useFormReply } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { type Edit, formats } from "./formatting";
import { contentLimit } from "./story-editing";
import { useLivePreview } from "./use-live-preview";

function applyEdit(box: HTMLTextAreaElement, { start, end, insert, select }: Edit): void {
  box.focus();
  box.setSelectionRange(start, end);
  // Although deprecated, this is the only way to change the text that Undo can take back.
  if (!document.execCommand("insertText", false, insert)) {
    box.setRangeText(insert);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  box.setSelectionRange(...select);
}

/** A story's text, with a toolbar and a preview. Without JavaScript, a button asks for the preview. */
export function MarkdownField({ formId }: { formId: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(useControl({ name: "content" }).value ?? "");
  const askedFor = useFormReply<string>(formId)?.shown;
  const { html, stale } = useLivePreview(text, askedFor);

  function format(name: keyof typeof formats): void {
    if (!box.current) return;
    const { value, selectionStart: start, selectionEnd: end } = box.current;
    applyEdit(box.current, formats[name]({ text: value, start, end }));
  }

  const toolbar = (
    <div className="segmented js-only" role="group" aria-label="Formatting">
      {(Object.keys(formats) as (keyof typeof formats)[]).map((name) => (
        <button key={name} type="button" onClick={() => format(name)}>
          {name}
        </button>
      ))}
    </div>
  );

  return (
    <>
      <TextArea
        name="content"
        label="Your story"
        hint="Leave a blank line between paragraphs. You can use **bold**, _italic_, ## a heading, - a list and [a link](https://example.com)."
        rows={12}
        limit={contentLimit}
        toolbar={toolbar}
        textAreaRef={box}
        onText={setText}
      />
      <div className="no-js-only">
        <Submit handler="preview" variant="secondary" small>
          Preview
        </Submit>
      </div>
      <FocusTarget className="form list-row story" focused={askedFor !== undefined}>
        <legend className="field-label eyebrow">How it will look</legend>
        {stale && <p className="field-error">We could not update the preview just now.</p>}
        {html ? (
          // renderStoryPreview has sanitised it.
          <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
        ) : (
          <p className="quiet">
            <span className="js-only">Your story will appear here as you write.</span>
            <span className="no-js-only">Press Preview to see your story here.</span>
          </p>
        )}
      </FocusTarget>
    </>
  );
}
