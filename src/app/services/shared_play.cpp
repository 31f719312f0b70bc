#include "app/services/shared_play.hpp"

#include "ui/pages/shared_page.hpp"

namespace roomfall::app {

SharedPlay::SharedPlay(Host& host, Profile& profile, Online& online, Notifier& notifier, const ui::Gui& gui)
    : profile_(profile),
      notifier_(notifier),
      gui_(gui),
      games_(
          profile.storage, [&online] { return online.client(); }, [&host] { return host.date(); }),
      subscription_(online.listen([this](const online::Reply& reply) { games_.hear(reply); })) {}

void SharedPlay::update(double now) {
    games_.update(profile_.sessions.current(), online::Seconds(now));
    notifier_.report_errors(games_.take_notices());
    for (const auto& [name, status] : games_.take_news()) {
        const std::optional<online::SharedTable> table = online::find_shared_table(name);
        if (table) notifier_.notify(ui::title_of(gui_, *table) + ". " + ui::shared_words(gui_, status));
    }
}

}  // namespace roomfall::app
