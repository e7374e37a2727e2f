"""The report as one HTML page that needs no other file."""

from collections.abc import Iterable
from html import escape

from starcore.tools.simulate.charts import growth_chart, timeline_chart
from starcore.tools.simulate.report import Report
from starcore.tools.simulate.tables import headlines, sections

_STYLE = """
body { max-width: 1000px; margin: 32px auto; padding: 0 16px; background: #070a18; color: #f1f4ff;
       font: 15px/1.5 system-ui, sans-serif }
h2 { margin: 32px 0 8px } p, figcaption, td:last-child { color: #b9c3e2 }
figure { margin: 0; padding: 12px; border: 1px solid #2c3660; border-radius: 12px; background: #121831 }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 12px }
table { width: 100%; border-collapse: collapse } td { padding: 3px 12px 3px 0; border-bottom: 1px solid #222a4d }
td { overflow-wrap: anywhere }
svg text { fill: #9aa6cb; font-size: 12px } circle { fill: #4be3a9; opacity: .7 } circle:hover { fill: #fff }
polyline { fill: none; stroke: #7cddfb; stroke-width: 2 }
.grid { stroke: #2a335a } .reset { stroke: #ee94fc; stroke-dasharray: 4 4 }
"""


def html_page(report: Report) -> str:
    packs = ", ".join(f"{pack} {version}" for pack, version in report.packs.items())
    charts = "".join(
        f"<figure><figcaption>{escape(report.name(key))}</figcaption>{growth_chart(report, report.name(key), points)}"
        "</figure>"
        for key, points in report.earned.items()
        if points[-1][1]
    )
    tables = "\n".join(f"<h2>{heading}</h2>{_table(rows)}" for heading, rows in reversed(sections(report).items()))
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Pacing of {escape(packs)}</title><style>{_STYLE}</style></head><body>
<h1>Pacing of {escape(packs)}</h1>
{_table(headlines(report))}
<h2>Firsts</h2><p>Point at a dot for its name. Dashed lines are prestiges.</p>
<figure>{timeline_chart(report)}</figure>
<h2>Total earned</h2><div class="charts">{charts}</div>
{tables}
</body></html>
"""


def _table(rows: Iterable[Iterable[str]]) -> str:
    lines = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    return "<table>" + "\n".join(f"<tr>{line}</tr>" for line in lines) + "</table>"
