#include "ui/platform/speech.h"

#include "engine/base/text.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QTimer>

namespace tablemate::ui {

/// Before Qt 6.8 there is no event for an announcement, but Orca speaks a notification when it is shown. So each
/// window has an unseen widget in that role.
class Herald : public QWidget {
    Q_OBJECT
};

namespace {

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)

QAccessibleInterface* heraldInterface(const QString&, QObject* object) {
    auto* herald = qobject_cast<Herald*>(object);
    return herald != nullptr ? new QAccessibleWidget(herald, QAccessible::Notification) : nullptr;
}

QWidget& heraldOf(QWidget& window) {
    [[maybe_unused]] static const bool installed = (QAccessible::installFactory(heraldInterface), true);
    if (auto* herald = window.findChild<Herald*>({}, Qt::FindDirectChildrenOnly))
        return *herald;
    auto* herald = new Herald;
    herald->setParent(&window);
    herald->setGeometry(0, 0, 1, 1);
    herald->setAttribute(Qt::WA_TransparentForMouseEvents);
    return *herald;
}

#endif

void speak(const QString& text) {
    QWidget* window = QApplication::activeWindow();
    if (window == nullptr)
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
#else
    QWidget& herald = heraldOf(*window);
    herald.hide();
    herald.setAccessibleName(text);
    herald.show();
#endif
}

} // namespace

void announce(QWidget& source, const QString& text) {
    static QStringList unsaid;
    if (!source.isVisible() || text.isEmpty() || unsaid.contains(text))
        return;
    if (unsaid.isEmpty())
        QTimer::singleShot(0, qApp, [] {
            for (QString& sentence : unsaid)
                sentence = asSentence(sentence);
            speak(std::exchange(unsaid, {}).join(u' '));
        });
    unsaid << text;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : u"<qt>"_s + text.toHtmlEscaped() + u"</qt>"_s;
}

void setPlainToolTip(QWidget& widget, const QString& text) {
    widget.setToolTip(plainToolTip(text));
    widget.setAccessibleDescription(text == widget.accessibleName() ? u" "_s : text);
}

} // namespace tablemate::ui

#include "speech.moc"
