import type { ReactNode } from "react";

/** Where a young person can turn, outside this site. */
export function Helplines(): ReactNode {
  return (
    <ul className="stack-small">
      <li>
        If anyone is in danger now, call <strong>999</strong>.
      </li>
      <li>
        To talk about any worry, visit <a href="https://www.childline.org.uk">Childline</a> or call{" "}
        <a href="tel:08001111">0800&nbsp;1111</a>. It is free, for anyone under 19.
      </li>
      <li>
        If someone online has made you feel unsafe, or asked for something sexual, tell{" "}
        <a href="https://www.ceop.police.uk/safety-centre">CEOP</a>. They are the police who protect
        children online.
      </li>
    </ul>
  );
}
