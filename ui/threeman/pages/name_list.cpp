#include "ui/threeman/pages/name_list.h"

#include "threeman/actions.h"

#include <QLineEdit>

namespace tablemate::ui {

NameList::NameList() : rows_(column({}, 5)) {
    setLayout(column({rows_, Stretch()}));
    addField();
    while (seats_ < threeman::kMinPlayers)
        takeSpare();
}

QStringList NameList::names() const {
    QStringList typed;
    for (qsizetype index = 0; index < seats_; ++index)
        typed << lines_[index].field->text();
    return typed;
}

void NameList::seat(const QString& name) {
    const auto blank = std::ranges::find_if(lines_, [](const Line& line) { return line.field->text().isEmpty(); });
    if (blank != lines_.end())
        blank->field->setText(name);
    focusFirstBlank();
}

void NameList::focusFirstBlank() {
    const auto blank = std::ranges::find_if(lines_, [](const Line& line) { return line.field->text().isEmpty(); });
    (blank != lines_.end() ? *blank : lines_.back()).field->setFocus();
}

void NameList::addField() {
    const qsizetype index = lines_.size();
    const Line line{new QWidget, makeLabel(toText(index + 1), Tone::Muted),
                    makeField(fillIn(tr("Name for seat %1"), index + 1), "name"), makeButton({}, "seatButton")};
    line.number->setFixedWidth(22);
    line.button->setFlat(true);
    line.button->setFixedWidth(30);
    line.widget->setLayout(row({line.number, {line.field, 1}, line.button}, 4));
    rows_->addWidget(line.widget);
    line.widget->show();
    // Tab goes from name to name. The buttons follow the last one.
    if (!lines_.isEmpty()) {
        setTabOrder(lines_.back().field, line.field);
        setTabOrder(lines_.back().button, line.button);
    }
    lines_ << line;

    connect(line.field, &QLineEdit::textChanged, this, [this, index](const QString& text) {
        if (index == seats_ && !text.isEmpty())
            takeSpare();
        Q_EMIT changed();
    });
    connect(line.field, &QLineEdit::returnPressed, this, [this, index] {
        if (index == lines_.size() - 1)
            Q_EMIT finished();
        else
            lines_[index + 1].field->setFocus();
    });
    connect(line.button, &QPushButton::clicked, this, [this, index] {
        index == seats_ ? takeSpare() : removeSeat(index);
        Q_EMIT changed();
    });
}

void NameList::takeSpare() {
    if (++seats_ < threeman::kMaxSeats)
        addField();
    relabel();
}

void NameList::removeSeat(qsizetype index) {
    QStringList kept = names();
    kept.removeAt(index);
    if (seats_ < lines_.size()) {
        lines_.back().widget->hide();
        lines_.takeLast().widget->deleteLater();
    }
    --seats_;
    for (qsizetype seat = index; seat < lines_.size(); ++seat)
        lines_[seat].field->setText(kept.value(seat));
    relabel();
}

void NameList::relabel() {
    for (qsizetype index = 0; index < lines_.size(); ++index) {
        const bool spare = index == seats_;
        const Line& line = lines_[index];
        line.field->setPlaceholderText(spare ? tr("Another name, or Enter to start")
                                             : fillIn(tr("Player %1"), index + 1));
        line.button->setText(spare ? u"+"_s : u"×"_s);
        line.button->setAccessibleName(spare ? tr("Add a seat") : fillIn(tr("Remove seat %1"), index + 1));
        line.button->setToolTip(line.button->accessibleName());
        line.button->setEnabled(spare || seats_ > threeman::kMinPlayers);
    }
}

} // namespace tablemate::ui
