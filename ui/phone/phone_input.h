#pragma once

#include "engine/scorekeeper/reports/report_intake.h"

#include <QCache>
#include <QJsonObject>

namespace tablemate::phone {

/// Tells a game from the others, and is the same after a restart.
QString nameOf(const threeman::Game& game);

/// The phones' way into the live game. It turns each tap into one report, however often it is sent.
///
/// A tap is known by its time on the phone's clock, and a phone sends it until it sees that time as "heard".
class PhoneInput {
    Q_DECLARE_TR_FUNCTIONS(PhoneInput)

public:
    PhoneInput(threeman::GameStore& store, threeman::ReportIntake& intake) : store_(store), intake_(intake) {}

    static bool isPhoneName(const QString& name);

    /// `sent` is the time on the phone's clock when it sent a request that has just arrived.
    void noteClock(const QString& phone, Time sent);
    /// Returns false if the request does not say whose taps it holds, and when they were made.
    bool enter(const QJsonObject& request);
    /// What became of the phone's taps, and what it is asked.
    QJsonObject viewFor(const QString& phone);

private:
    struct Phone {
        Time heard = 0;
        std::optional<Time> lag; ///< Of its clock behind the laptop's, going by its quickest request.
    };

    Phone& phoneNamed(const QString& name);
    void carryOut(const threeman::Origin& origin, const QJsonObject& tap);
    threeman::Correction fixIn(const QJsonObject& tap) const;

    threeman::GameStore& store_;
    threeman::ReportIntake& intake_;
    QCache<QString, Phone> phones_{256};
};

} // namespace tablemate::phone
