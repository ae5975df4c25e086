#pragma once

#include "formats/json_codec.h"
#include "threeman/game.h"

#include <array>

// The saved form of every Three Man type. Released files depend on these names: add to them, never change them.
namespace tablemate::json {

// clang-format off
template <> struct Schema<threeman::Trigger::Kind> {
    static constexpr std::array names{"total", "faceOrTotal", "pair", "doubles", "button"};
};
template <> struct Schema<threeman::Target> {
    static constexpr std::array names{"roller", "left", "right", "across", "threeMan", "everyone", "everyoneElse",
                                      "picked"};
};
template <> struct Schema<threeman::Effect> {
    static constexpr std::array names{"points", "threeManRule", "rollForPoints", "reverse", "say"};
};
template <> struct Schema<threeman::Direction> { static constexpr std::array names{"right", "left"}; };
template <> struct Schema<threeman::FirstThreeMan> {
    static constexpr std::array names{"firstSeat", "chosen", "firstThree"};
};
template <> struct Schema<threeman::Goal::Unit> {
    static constexpr std::array names{"none", "rolls", "rounds", "minutes"};
};
template <> struct Schema<threeman::Due> {
    static constexpr std::array names{"roll", "rollForPoints", "threeMan", "points", "roller", "secondRoller"};
};
template <> struct Schema<threeman::Edit> { static constexpr std::array names{"replace", "insert", "delete"}; };
template <> struct Schema<threeman::Scope> { static constexpr std::array names{"thisOnly", "replay"}; };
template <> struct Schema<threeman::Move> { static constexpr std::array names{"roll", "pick"}; };
template <> struct Schema<threeman::Action> {
    static constexpr std::array names{"roll", "pick", "press", "join", "sitOut", "comeBack", "leave", "moveSeat",
                                      "rename", "adjust", "setRoller", "setThreeMan", "setRules", "setGoal", "end",
                                      "resume"};
};
// clang-format on

template <>
struct Schema<threeman::Rule> {
    static void fields(auto& io, auto& rule) {
        io("name", rule.name);
        io("on", rule.trigger.kind);
        io.optional("value", rule.trigger.value);
        io.optional("second", rule.trigger.second);
        io("effect", rule.effect);
        io("target", rule.target);
        io("points", rule.points);
        io.optional("text", rule.text);
    }
};

template <>
struct Schema<threeman::RuleSet> {
    static void fields(auto& io, auto& set) {
        io("name", set.name);
        io("rules", set.rules);
        io("direction", set.direction);
        io("firstThreeMan", set.firstThreeMan);
        io("split", set.split);
        io("bounce", set.bounce);
        io("selfPick", set.selfPick);
    }
};

template <>
struct Schema<threeman::Goal> {
    static void fields(auto& io, auto& goal) {
        io("unit", goal.unit);
        io.optional("amount", goal.amount);
    }
};

template <>
struct Schema<threeman::Person> {
    static void fields(auto& io, auto& person) {
        io("name", person.name);
        io("key", person.key);
    }
};

template <>
struct Schema<threeman::Setup> {
    static void fields(auto& io, auto& setup) {
        io("players", setup.people);
        io("rules", setup.rules);
        io("goal", setup.goal);
        io("time", setup.time);
    }
};

template <>
struct Schema<threeman::Correction> {
    static void fields(auto& io, auto& correction) {
        io("target", correction.target.entry);
        io.optional("part", correction.target.part);
        io("edit", correction.edit);
        io("scope", correction.scope);
        if (correction.edit != threeman::Edit::Delete)
            io("move", correction.move);
        io("answers", correction.answers);
    }
};

/// The actions share field names, so one schema covers them all.
template <typename T>
    requires std::constructible_from<threeman::Action, std::in_place_type_t<T>>
struct Schema<T> {
    static void fields(auto& io, auto& action) {
        if constexpr (requires { action.player; })
            io("player", action.player);
        if constexpr (requires { action.seat; })
            io("seat", action.seat);
        if constexpr (requires { action.catchUp; }) {
            io("points", action.catchUp.points);
            io.optional("average", action.catchUp.isAverage);
        }
        if constexpr (std::same_as<T, threeman::Roll>) {
            io("die1", action.dice.first);
            io("die2", action.dice.second);
            io.optional("byApp", action.byApp);
        } else if constexpr (std::same_as<T, threeman::Pick>) {
            io("for", action.answers);
            io.optional("split", action.split);
        } else if constexpr (std::same_as<T, threeman::Press>) {
            io("rule", action.rule);
        } else if constexpr (std::same_as<T, threeman::Join>) {
            Schema<threeman::Person>::fields(io, action.person);
        } else if constexpr (std::same_as<T, threeman::Rename>) {
            io("name", action.name);
        } else if constexpr (std::same_as<T, threeman::Adjust>) {
            io("points", action.points);
            io("reason", action.reason);
        } else if constexpr (std::same_as<T, threeman::SetRules>) {
            io("rules", action.rules);
        } else if constexpr (std::same_as<T, threeman::SetGoal>) {
            io("goal", action.goal);
        }
    }
};

} // namespace tablemate::json
