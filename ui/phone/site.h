#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "engine/threeman/standings.h"
#include "ui/phone/feed.h"
#include "ui/phone/network.h"
#include "ui/phone/phone_input.h"

#include <QString>

#include <optional>

class QUrlQuery;

namespace tablemate::phone {

enum class Access : std::uint8_t { Watch, Play };

/// 128 bits from the system's generator, as 22 characters that are safe in a link.
QString randomName();

/// The secret part of each link.
struct LinkSecrets {
    QString watch = randomName();
    QString play = randomName();

    /// Returns false for keys from damaged settings.
    bool areSound() const;
    /// Takes the same time however much of a wrong key is right.
    std::optional<Access> accessBy(const QString& key) const;
};

/// The web site for phones, at /KEY/NAME. Without a key there is nothing, and NAME is looked up in a list, never on
/// disk.
class Site : public QObject {
    Q_OBJECT

public:
    Site(threeman::Scorekeeper& scorekeeper, Clock& clock, LinkSecrets secrets);
    /// No phone can score without it.
    ~Site() override { scoring_.forgetPhones(); }
    Q_DISABLE_COPY_MOVE(Site)

    void handle(const HttpRequest& request, const Reply& reply);
    Feed& feed() { return feed_; }

private:
    void follow(const QUrlQuery& query, Access access, const Reply& reply);
    HttpResponse get(const QString& name, const QUrlQuery& query, Access access);
    HttpResponse enter(const QByteArray& body, Access access);
    HttpResponse rows(const QUrlQuery& query);

    threeman::GameStore& store_;
    threeman::Scoring& scoring_;
    LinkSecrets secrets_;
    PhoneInput input_;
    Feed feed_;
    /// Making these reads the whole game, so they are kept until it changes.
    std::optional<std::vector<threeman::Cause>> causes_;
};

} // namespace tablemate::phone
