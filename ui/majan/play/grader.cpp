#include "ui/majan/play/grader.h"

namespace tablemate::ui {

using namespace majan;

namespace {

bool asksTheSame(const Turn& one, const Turn& other) {
    return one.position == other.position && one.horizon() == other.horizon();
}

} // namespace

void Grader::follow(const std::vector<Turn>& turns) {
    std::vector<Graded> known;
    for (const Turn& turn : turns) {
        known.push_back({turn, discardsOf(turn)});
        if (known.back().discards.empty() && turn.horizon() <= kUsualDraws)
            known.back().discards = rankedDiscards(turn.position, {turn.horizon()});
    }
    turns_ = std::move(known);
    if (!job_.isRunning())
        gradeNext();
}

std::vector<Advice> Grader::discardsOf(const Turn& turn) const {
    const auto found = std::ranges::find_if(turns_, [&](const Graded& each) { return asksTheSame(each.turn, turn); });
    return found != turns_.end() ? found->discards : std::vector<Advice>();
}

std::optional<int> Grader::bestDiscards() const {
    int count = 0;
    for (const auto& [turn, discards] : turns_) {
        if (discards.empty())
            return std::nullopt;
        count += int{turn.discard && !turn.finishes() && adviceFor(*turn.discard, discards).rank == 0};
    }
    return count;
}

void Grader::gradeNext() {
    const auto next =
        std::find_if(turns_.rbegin(), turns_.rend(), [](const Graded& each) { return each.discards.empty(); });
    if (next == turns_.rend())
        return;
    const Turn turn = next->turn;
    job_.start([turn](const LatestJob::IsCancelled&) { return rankedDiscards(turn.position, {turn.horizon()}); },
               [this, turn](const std::vector<Advice>& discards) {
                   for (Graded& each : turns_)
                       if (asksTheSame(each.turn, turn))
                           each.discards = discards;
                   gradeNext();
                   Q_EMIT graded();
               });
}

} // namespace tablemate::ui
