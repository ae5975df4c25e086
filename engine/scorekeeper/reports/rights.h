#pragma once

#include "engine/scorekeeper/reports/scoring.h"

namespace tablemate::threeman {

/// Returns why the correction would choose the faces of dice that the program throws, or nothing if it would not.
QString objectionToFaces(const Correction& correction, const Timeline& timeline);

/// Says which device may make which report in the live game, and gives the reason where it may not.
///
/// At a table with dice, play comes only from the device that scores. At a table with no dice nobody scores: a phone
/// throws and picks for the player that it belongs to, and the laptop may act for anyone.
class Rights {
    Q_DECLARE_TR_FUNCTIONS(Rights)

public:
    Rights(const GameStore& store, const Scoring& scoring) : store_(store), scoring_(scoring) {}

    /// Returns why the device may not make the report, or nothing if it may. The rules can still refuse the report.
    QString objectionTo(const Device& device, const Report& report) const;
    bool allows(const Device& device, const Report& report) const { return objectionTo(device, report).isEmpty(); }
    /// Throws InputError, which says how to take over, unless the device scores.
    void requireScorer(const Device& device) const;

    /// Notes the entries that the latest report made. Its device may undo those although it does not score.
    void noteEntries(const Device& device, int firstId, int lastId);

private:
    struct LatestEntries {
        Device device;
        int game = 0;
        int firstId = 0;
        int lastId = 0;
    };

    const LiveGame& game() const { return *store_.live(); }
    QString objectionUnlessScorer(const Device& device) const;
    QString objectionToUndo(const Device& device) const;
    QString objectionWithNoDice(const Device& phone, const Report& report) const;

    const GameStore& store_;
    const Scoring& scoring_;
    LatestEntries latest_;
};

} // namespace tablemate::threeman
