#pragma once

#include "engine/scorekeeper/scorekeeper.h"
#include "ui/phone/network.h"
#include "ui/phone/site.h"

namespace tablemate::phone {

class Site;

/// Where to listen. Port 0 takes a free one.
struct Endpoint {
    QString address;
    int port = 0;

    bool operator==(const Endpoint&) const = default;
};

/// Reads ADDRESS:PORT. Throws InputError.
Endpoint readEndpoint(const QString& text);

/// The switch for sharing with phones, and its links. Nothing listens until it is started.
class Sharing : public QObject {
    Q_OBJECT

public:
    /// A fixed port can be let through a firewall. While it is in use, a free one stands in.
    static constexpr int kUsualPort = 13'333;

    /// `network` is null in a build without one.
    Sharing(threeman::Scorekeeper& scorekeeper, Settings& settings, Clock& clock, Network* network);
    ~Sharing() override;
    Q_DISABLE_COPY_MOVE(Sharing)

    bool exists() const { return network_ != nullptr; }
    bool isOn() const { return listener_ != nullptr; }
    /// Says whether the program last ended while sharing, and it has been neither started nor stopped since.
    bool wasInterrupted() const;

    /// These throw InputError, and then change nothing. start() keeps the last links if it can, and returns false if
    /// there were some and it could not. While sharing is on, it follows the computer to another network.
    bool start();
    void startAt(const Endpoint& endpoint);
    void moveTo(const QString& address);

    void stop();
    /// The old links stop working at once.
    void renewLinks();

    /// These need sharing to be on.
    std::vector<Address> addresses() const { return network_->addresses(); }
    const QString& address() const { return linked_.address; }
    int port() const { return linked_.port; }
    QString link(Access access) const;
    QrCode qrCode(Access access) const { return network_->qrCode(link(access)); }

    int phoneCount() const;
    bool showsCodeOnScoreboard() const;
    void setShowsCodeOnScoreboard(bool shows);

Q_SIGNALS:
    /// It went on or off, or its links or options changed.
    void changed();
    void phoneCountChanged();

private:
    void requireNetwork() const;
    void listenPreferring(const Endpoint& endpoint);
    void listen(const Endpoint& endpoint);
    void openSite();

    threeman::Scorekeeper& scorekeeper_;
    Settings& settings_;
    Clock& clock_;
    Network* network_;
    LinkSecrets secrets_;
    Endpoint linked_;       ///< The links name this endpoint.
    bool isPinned_ = false; ///< This is set by startAt().
    std::unique_ptr<Site> site_;
    std::unique_ptr<Listener> listener_;
};

} // namespace tablemate::phone
