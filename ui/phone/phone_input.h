#pragma once

#include "engine/scorekeeper/scorekeeper.h"

#include <QCache>
#include <QJsonObject>

namespace tablemate::phone {

/// Turns the taps of phones into reports for the live game.
///
/// A tap names the position that it was made on, and counts only if that is still the position. Counting moves the
/// position on, so no tap can count twice. Its receipt only tells a tap that counted from one that came too late.
///
/// The answer names the position that the tap led to. The phone gives that to the taps that it has queued meanwhile, so
/// they count too, unless another device got in between.
class PhoneInput {
    Q_DECLARE_TR_FUNCTIONS(PhoneInput)

public:
    struct Verdict {
        QString refusal;  ///< Why the tap did not count, or nothing.
        QString position; ///< The position just after a tap that counted. It is unknown after a restart.
    };

    explicit PhoneInput(threeman::Scorekeeper& scorekeeper) : scorekeeper_(scorekeeper) {}

    /// Says whether the text will do as the name of a phone, or of a tap.
    static bool isName(const QString& text);

    /// A tap that is sent again gets the same verdict.
    Verdict enter(const threeman::Device& phone, const QString& tapName, const QJsonObject& tap);

private:
    /// These throw InputError.
    void carryOut(const threeman::Device& phone, const QString& receipt, const QJsonObject& tap);
    threeman::Report reportIn(const QJsonObject& tap) const;

    threeman::Scorekeeper& scorekeeper_;
    QCache<QString, Verdict> verdicts_{1024}; ///< The key is a tap's receipt.
};

} // namespace tablemate::phone
