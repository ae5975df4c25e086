#pragma once

#include "engine/scorekeeper/reports/report.h"

#include <QStringList>

namespace tablemate::threeman {

/// As much of a claim as two witnesses must agree on.
struct Gist {
    enum class Subject : std::uint8_t { Roll, Pick, Press, Points, Roller, End, Undo, Redo, Rematch };

    Subject subject = Subject::Roll;
    std::pair<int, int> values; ///< For a roll, its faces in rising order, or zeros if nobody caught them.
    bool isBlank = false;

    bool operator==(const Gist&) const = default;
    bool agreesWith(const Gist& other) const;
};

/// Nothing for a claim that only one device can make.
std::optional<Gist> gistOf(const Claim& claim, const State& state);

/// What has happened lately and who has reported it, for telling a second report from a second event.
class RecentReports {
public:
    // Each is a time between the first keys of two reports. Rolls land three seconds apart or more, and a report
    // begins within two.
    static constexpr Time kOneRollTime = 2'000;
    static constexpr Time kSureCopyTime = 2'500;
    static constexpr Time kLikelyCopyTime = 5'000;

    struct Known {
        Gist gist;
        Time time = 0;
        QStringList devices;
        QString mention;
        std::optional<StepId> step; ///< Nothing for a roll that waits for a pick, and for what makes no step.
    };

    struct Match {
        enum class Kind : std::uint8_t { New, Conflict, LikelyCopy, Copy };

        Kind kind = Kind::New;
        Known known; ///< As it was before this report.
    };

    /// Unless the report is new, its device is noted, so that the same again is. While a roll's pick is due, no other
    /// can have been made, and a copy of it may come at any time.
    Match match(const Gist& gist, const Origin& origin, bool pickIsDue);
    /// Another device's roll that this die may be half of, or null.
    const Known* rollWith(int face, const Origin& origin) const;
    /// The first roll in the game that was reported later, or null.
    const Known* rollAfter(Time time) const;
    /// Whether another device has reported anything since.
    bool hasOvertaken(const Origin& origin) const;

    /// A roll that was waiting keeps its devices.
    void add(Known known);
    void forgetWhoReportedLast() { known_.back().devices.clear(); }
    template <typename Predicate>
    void forgetIf(Predicate predicate) {
        std::erase_if(known_, predicate);
    }

private:
    std::vector<Known> known_; ///< In order of time.
};

} // namespace tablemate::threeman
