"""The rules of settings."""

from starcore import (
    BadCommand,
    Content,
    Findings,
    Number,
    Refused,
    Steps,
    System,
    command,
    function,
    phrase,
)
from starcore.kit import SavedEntry, finite_number, from_plain
from starcore.systems.settings.spec import Setting, SettingView


class Settings(System):
    name = "settings"
    kinds = (Setting,)
    self_contained = True

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for setting in content.entries(Setting):
            if setting.type_ == "choice":
                _check_choice(setting, findings)
            elif setting.options and setting.type_ in ("bool", "number"):
                message = '`options` needs `type = "choice"`'
                findings.error(setting, "bad-value", message, at="options", also=[(setting, "type")])
            if setting.default is None or setting.type_ not in ("bool", "number"):
                continue
            others = [(setting, key) for key in ("type", "min", "max") if key in setting]
            if isinstance(setting.default, bool) != (setting.type_ == "bool"):
                wanted = "`true` or `false`" if setting.type_ == "bool" else "a number"
                findings.error(
                    setting, "wrong-type", f"this setting's `default` must be {wanted}", at="default", also=others
                )
            elif _within_bounds(setting, _number(setting.default)) != _number(setting.default):
                findings.error(setting, "bad-value", "`default` is outside `min` and `max`", at="default", also=others)

    @classmethod
    def merge(cls, entry: Setting, present: SavedEntry, former: SavedEntry) -> SavedEntry:
        return former if present.record.value is None else present

    @function("", Setting)
    def value(self, setting: Setting) -> Number:
        chosen = self.game.record(setting).value
        value = _number(setting.default) if chosen is None else chosen
        if setting.type_ == "choice":
            # An update may have taken the chosen one away.
            return value if _is_option(setting, value) else _number(setting.default)
        return float(bool(value)) if setting.type_ == "bool" else _within_bounds(setting, value)

    @command("option", Setting, "word", usage="SETTING on|off|NUMBER")
    def option(self, setting: Setting, word: str) -> Steps:
        if setting.type_ == "bool":
            if word not in ("on", "off"):
                raise BadCommand(f"`{setting.local_id}` is `on` or `off`")
            value: Number = float(word == "on")
        else:
            value = finite_number(word)
            if setting.type_ == "choice" and not _is_option(setting, value):
                raise Refused(phrase("setting.no_option", setting=setting, count=len(setting.options)))
            if (bound := _within_bounds(setting, value)) != value:
                raise Refused(
                    phrase("setting.too_low" if value < bound else "setting.too_high", setting=setting, bound=bound)
                )
        yield
        self.game.update(setting, value=value)

    def view(self, entry: Setting) -> SettingView:
        return SettingView(entry, self.value(entry))


def _check_choice(setting: Setting, findings: Findings) -> None:
    if findings.is_faulty(setting):
        return
    for bound in (key for key in ("min", "max") if key in setting):
        findings.error(setting, "bad-value", f"a choice has no `{bound}`", at=bound, also=[(setting, "type")])
    if not setting.options:
        findings.error(setting, "missing-key", "a choice needs `options`", at="type")
    elif isinstance(setting.default, bool) or not _is_option(setting, _number(setting.default)):
        message = f"`default` is the number of an option, from 1 to {len(setting.options)}"
        findings.error(setting, "bad-value", message, at="default", also=[(setting, "options"), (setting, "type")])


def _is_option(setting: Setting, value: Number) -> bool:
    return 1 <= value <= len(setting.options) and not value % 1


def _within_bounds(setting: Setting, value: Number) -> Number:
    value = value if setting.min is None else max(value, _number(setting.min))
    return value if setting.max is None else min(value, _number(setting.max))


def _number(written: float | str) -> Number:
    return from_plain(written) if isinstance(written, str) else float(written)
