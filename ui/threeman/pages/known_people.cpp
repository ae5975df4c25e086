#include "ui/threeman/pages/known_people.h"

#include "formats/names.h"
#include "ui/threeman/table/pieces.h"

#include <QMenu>

namespace tablemate::ui {

using namespace threeman;

namespace {

constexpr int kPeopleColumns = 5;
constexpr int kPeopleButtons = 3 * kPeopleColumns;

QIcon dotIcon(int colour) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawPanel(painter, inset(picture.rect(), 4), 12, playerColor(colour), kInk, 1.5);
    painter.end();
    return picture;
}

} // namespace

KnownPeople::KnownPeople(Group& group)
    : group_(group), caption_(new FitLabel("caption", 0.55, QFont::Normal)), grid_(new QGridLayout) {
    caption_->setFixedHeight(28);
    setTone(*caption_, Tone::Muted);
    for (int index = 0; index < kPeopleColumns; ++index)
        grid_->setColumnStretch(index, 1);
    setLayout(column({caption_, grid_}));
    connect(&group, &Group::peopleChanged, this, &KnownPeople::rebuild);
    rebuild();
}

void KnownPeople::rebuild() {
    while (QLayoutItem* item = grid_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    buttons_.clear();
    const std::vector<KnownPerson>& known = group_.people().known();
    const auto place = [this](QWidget* widget) {
        grid_->addWidget(widget, grid_->count() / kPeopleColumns, grid_->count() % kPeopleColumns);
    };
    const std::size_t shown = known.size() <= kPeopleButtons ? known.size() : kPeopleButtons - 1;
    for (std::size_t index = 0; index < shown; ++index)
        place(buttons_.emplace_back(makePersonButton(known[index])));
    if (shown < known.size()) {
        QPushButton* more = makeButton(tr("More"), "morePeople");
        auto* menu = new QMenu(more);
        for (std::size_t index = shown; index < known.size(); ++index) {
            const QString name = toText(known[index].name);
            menu->addAction(withoutMnemonic(name), this, [this, name] { Q_EMIT toggled(name); });
        }
        more->setMenu(menu);
        place(more);
    }
    caption_->setText(
        known.empty() ? tr("Roll real dice and type what they show. Tablemate keeps the score, and fewest points wins.")
                      : tr("Played before. A click seats someone, or takes their seat away."));
    showSeated(seated_);
}

QPushButton* KnownPeople::makePersonButton(const KnownPerson& person) {
    const QString name = toText(person.name);
    QPushButton* button = makeButton(withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideRight, 72)), "knownName",
                                     this, [this, name] { Q_EMIT toggled(name); });
    if (person.colour)
        button->setIcon(dotIcon(*person.colour));
    button->setCheckable(true);
    button->setAccessibleName(name);
    button->setToolTip(plainToolTip(name));
    button->setMinimumWidth(40);
    button->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(button, &QWidget::customContextMenuRequested, this, [this, button, name] { offerToForget(button, name); });
    return button;
}

void KnownPeople::offerToForget(QWidget* button, const QString& name) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(fillIn(tr("&Forget %1"), withoutMnemonic(name)), this, [this, name] {
        People people = group_.people();
        people.forget(name);
        group_.setPeople(people);
    });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void KnownPeople::showSeated(const QStringList& names) {
    seated_ = names;
    QStringList identities;
    for (const QString& name : names)
        identities << group_.people().identity(tidyText(name));
    for (QPushButton* button : std::as_const(buttons_))
        button->setChecked(identities.contains(group_.people().identity(button->accessibleName())));
}

} // namespace tablemate::ui
