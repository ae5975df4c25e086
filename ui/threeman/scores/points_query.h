#pragma once

#include "engine/threeman/state.h"

#include <QString>

#include <algorithm>

namespace tablemate::ui {

/// The points that someone has asked to have explained.
struct PointsQuery {
    threeman::PlayerId player = threeman::kNobody;
    std::vector<std::string> rules; ///< One column's rules, or none to mean all. "" stands for no rule.
    QString column;

    bool isAsked() const { return player != threeman::kNobody; }

    threeman::Points pointsIn(const threeman::Events& events) const {
        threeman::Points points = 0;
        for (const threeman::Event& event : events)
            if (event.player == player && covers(event.rule ? event.rule->name : std::string()))
                points += event.points;
        return points;
    }

    bool covers(const std::string& rule) const { return rules.empty() || std::ranges::count(rules, rule) > 0; }
};

} // namespace tablemate::ui
