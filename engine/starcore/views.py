"""The built-in kinds, and what a client shows of them: frozen snapshots from `Game.view`. Times are in seconds."""

from starcore.model.resources import Clock, ClockView, Resource, ResourceView, Source, Stat, StatView
from starcore.model.shortcuts import Shortcut
from starcore.model.views import Button, ClockSpan, Gain, Line, Need, Offer, Price, Summary, TimedView
from starcore.systems.achievements.spec import Achievement, AchievementView
from starcore.systems.actions.spec import Action, ActionView
from starcore.systems.automations.spec import Automation, AutomationView
from starcore.systems.buffs.spec import Buff
from starcore.systems.challenges.spec import Challenge, ChallengeView
from starcore.systems.charts.spec import Chart, ChartView
from starcore.systems.converters.spec import Converter, ConverterView
from starcore.systems.drones.spec import Drone, DroneView
from starcore.systems.events.spec import ChoiceView, EventView, TimedEvent
from starcore.systems.fragments.spec import Fragment, FragmentView, Layer
from starcore.systems.goals.spec import Goal, GoalView
from starcore.systems.jobs.spec import Job, JobView, Loadout, LoadoutView
from starcore.systems.prestige.spec import Prestige, PrestigeView
from starcore.systems.projects.spec import Completion, Project, ProjectView, Queue, QueueView
from starcore.systems.settings.spec import Setting, SettingView
from starcore.systems.skills.spec import Skill, SkillView
from starcore.systems.tabs.colors import ThemeColors
from starcore.systems.tabs.spec import BadgeRow, Column, Hud, OrbLook, Score, Tab, TabView
from starcore.systems.tabs.themes import Backdrop, FontFiles, Theme
from starcore.systems.talents.spec import Talent, TalentView
from starcore.systems.tech.spec import Output, Tech, TechView
from starcore.systems.tides.spec import Tide

__all__ = [
    "Achievement",
    "AchievementView",
    "Action",
    "ActionView",
    "Automation",
    "AutomationView",
    "Backdrop",
    "BadgeRow",
    "Buff",
    "Button",
    "Challenge",
    "ChallengeView",
    "Chart",
    "ChartView",
    "ChoiceView",
    "Clock",
    "ClockSpan",
    "ClockView",
    "Column",
    "Completion",
    "Converter",
    "ConverterView",
    "Drone",
    "DroneView",
    "EventView",
    "FontFiles",
    "Fragment",
    "FragmentView",
    "Gain",
    "Goal",
    "GoalView",
    "Hud",
    "Job",
    "JobView",
    "Layer",
    "Line",
    "Loadout",
    "LoadoutView",
    "Need",
    "Offer",
    "OrbLook",
    "Output",
    "Prestige",
    "PrestigeView",
    "Price",
    "Project",
    "ProjectView",
    "Queue",
    "QueueView",
    "Resource",
    "ResourceView",
    "Score",
    "Setting",
    "SettingView",
    "Shortcut",
    "Skill",
    "SkillView",
    "Source",
    "Stat",
    "StatView",
    "Summary",
    "Tab",
    "TabView",
    "Talent",
    "TalentView",
    "Tech",
    "TechView",
    "Theme",
    "ThemeColors",
    "Tide",
    "TimedEvent",
    "TimedView",
]
