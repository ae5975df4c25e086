#pragma once

#include "engine/scorekeeper/input/turn_input.h"

#include <QJsonObject>

#include <deque>

namespace tablemate::phone {

/// Phones take back play, and leave changes of the table and its rules to the laptop.
bool phoneMayUndo(const threeman::Game& game);

/// The phones' way into the live game. Each thing sent counts at most once, and only where it was meant to go.
class PhoneInput : public QObject {
    Q_OBJECT

public:
    PhoneInput(threeman::GameStore& store, threeman::TurnInput& input);

    /// Names the live game as it stands. No other game or moment has the same name.
    QString position() const;
    /// Answers with whether it was "taken", and a "message" for the sender. A resent request gets its first answer.
    QJsonObject enter(const QJsonObject& request);

private:
    QString carryOut(const QJsonObject& request);
    threeman::Action actionIn(const QJsonObject& entry) const;
    QString whyTooLate(const QString& position, bool isUndo) const;

    threeman::GameStore& store_;
    threeman::TurnInput& input_;
    QString gameName_;
    bool lastChangeWasNewStep_ = false;
    std::deque<std::pair<QString, QJsonObject>> answers_; ///< The latest, by request.
};

} // namespace tablemate::phone
