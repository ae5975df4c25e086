#pragma once

#include "formats/json_codec.h"
#include "threeman/rules.h"

// The saved form of rules.
// Released files depend on these names: add to them, never change them. Fields are taken by structured bindings, so
// that a new one does not compile until it is saved.
namespace tablemate::json {

template <>
struct Schema<threeman::Trigger::Kind> {
    static constexpr Name nameOf(threeman::Trigger::Kind value) {
        switch (value) {
        case threeman::Trigger::Kind::Total: return {"total"};
        case threeman::Trigger::Kind::FaceOrTotal: return {"faceOrTotal"};
        case threeman::Trigger::Kind::Pair: return {"pair"};
        case threeman::Trigger::Kind::Doubles: return {"doubles"};
        case threeman::Trigger::Kind::Button: return {"button"};
        }
        return {};
    }
};

template <>
struct Schema<threeman::Target> {
    static constexpr Name nameOf(threeman::Target value) {
        switch (value) {
        case threeman::Target::Roller: return {"roller"};
        case threeman::Target::Left: return {"left"};
        case threeman::Target::Right: return {"right"};
        case threeman::Target::Across: return {"across"};
        case threeman::Target::ThreeMan: return {"threeMan"};
        case threeman::Target::Everyone: return {"everyone"};
        case threeman::Target::EveryoneElse: return {"everyoneElse"};
        case threeman::Target::Picked: return {"picked"};
        }
        return {};
    }
};

template <>
struct Schema<threeman::Effect> {
    static constexpr Name nameOf(threeman::Effect value) {
        switch (value) {
        case threeman::Effect::Points: return {"points"};
        case threeman::Effect::ThreeManRule: return {"threeManRule"};
        case threeman::Effect::RollForPoints: return {"rollForPoints"};
        case threeman::Effect::Reverse: return {"reverse"};
        case threeman::Effect::Say: return {"say"};
        }
        return {};
    }
};

template <>
struct Schema<threeman::Direction> {
    static constexpr Name nameOf(threeman::Direction value) {
        switch (value) {
        case threeman::Direction::Right: return {"right"};
        case threeman::Direction::Left: return {"left"};
        }
        return {};
    }
};

template <>
struct Schema<threeman::FirstThreeMan> {
    static constexpr Name nameOf(threeman::FirstThreeMan value) {
        switch (value) {
        case threeman::FirstThreeMan::FirstSeat: return {"firstSeat"};
        case threeman::FirstThreeMan::Chosen: return {"chosen"};
        case threeman::FirstThreeMan::FirstThree: return {"firstThree"};
        }
        return {};
    }
};

template <>
struct Schema<threeman::Rule> {
    static void fields(auto& io, auto& saved) {
        auto& [name, trigger, effect, target, points, text] = saved;
        auto& [kind, value, second] = trigger;
        io.required("name", name);
        io("on", kind);
        io.optional("value", value);
        io.optional("second", second);
        io("effect", effect);
        io("target", target);
        io("points", points);
        if (saved.parts().text)
            io.required("text", text);
        else
            io.optional("text", text);
    }
};

template <>
struct Schema<threeman::RuleSet> {
    static void fields(auto& io, auto& saved) {
        auto& [name, rules, direction, firstThreeMan, split, bounce, selfPick] = saved;
        io("name", name);
        io("rules", rules);
        io("direction", direction);
        io("firstThreeMan", firstThreeMan);
        io("split", split);
        io("bounce", bounce);
        io("selfPick", selfPick);
    }
};

} // namespace tablemate::json
