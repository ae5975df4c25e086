#pragma once

#include "engine/formats/json_codec.h"
#include "engine/threeman/rules.h"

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
        case threeman::Trigger::Kind::Face: return {"face", 2};
        case threeman::Trigger::Kind::Streak: return {"streak", 2};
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
        case threeman::Target::SharedOut: return {"sharedOut", 2};
        case threeman::Target::TitleHolder: return {"titleHolder", 3};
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
        case threeman::Effect::TakeHat: return {"takeHat", 2};
        case threeman::Effect::HatOff: return {"hatOff", 2};
        case threeman::Effect::TakeTitle: return {"takeTitle", 3};
        }
        return {};
    }
};

template <>
struct Schema<threeman::Trigger::By> {
    static constexpr Name nameOf(threeman::Trigger::By value) {
        switch (value) {
        case threeman::Trigger::By::Anyone: return {"anyone", 2};
        case threeman::Trigger::By::ThreeMan: return {"threeMan", 2};
        case threeman::Trigger::By::Others: return {"others", 2};
        }
        return {};
    }
};

template <>
struct Schema<threeman::Amount> {
    static constexpr Name nameOf(threeman::Amount value) {
        switch (value) {
        case threeman::Amount::Fixed: return {"fixed", 2};
        case threeman::Amount::EachDie: return {"eachDie", 2};
        case threeman::Amount::Face: return {"face", 2};
        case threeman::Amount::Total: return {"total", 2};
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
        auto& [name, trigger, effect, target, points, text, amount, leavesDice, instead, title, question] = saved;
        auto& [kind, value, second, by] = trigger;
        io.required("name", name);
        io("on", kind);
        io.optional("value", value);
        io.optional("second", second);
        io.optional("by", by, 2);
        io("effect", effect);
        io("target", target);
        io("points", points);
        io.optional("amount", amount, 2);
        io.optional("leavesDice", leavesDice, 3);
        io.optional("instead", instead, 3);
        io.optional("title", title, 3);
        io.optional("question", question); // No score depends on it, so an older reader may ignore it.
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
