import type { ReactNode } from "react";

/** With a limit, the rest are counted as "+N more". */
export function SkillList({ skills, limit }: { skills: string[]; limit?: number }): ReactNode {
  if (skills.length === 0) return null;
  const shown = skills.slice(0, limit);
  return (
    <ul className="job-skills" aria-label="Skills">
      {shown.map((skill) => (
        <li key={skill}>{skill}</li>
      ))}
      {skills.length > shown.length && (
        <li className="job-skills-more">{`+${skills.length - shown.length} more`}</li>
      )}
    </ul>
  );
}
