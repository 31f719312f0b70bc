#include "app/services/services.hpp"

#include "formats/built_in.hpp"
#include "play/library/positions.hpp"
#include "play/library/world_library.hpp"

namespace roomfall::app {

using namespace ui::literals;

bool export_file(Services& services, const play::Place& folder, std::string_view kind, const std::string& contents,
                 std::string_view ending) {
    const std::string name = play::file_name(kind, services.host.date(), contents, ending);
    if (services.host.in_browser()) return services.host.save_file(formats::path_of(name), contents).has_value();
    play::Storage& storage = services.profile.storage;
    const formats::Result<void> written = storage.write(folder / name, contents);
    if (written) {
        services.notifier.notify(services.presentation.gui.tr(
            "Saved as {}"_t, {formats::printable(storage.real_path(folder / name).string())}));
    } else {
        services.notifier.report_error("The file could not be saved. " + written.error().message);
    }
    return written.has_value();
}

void adopt_world(Services& services, const std::string& name, const std::string& text) {
    play::Storage& storage = services.profile.storage;
    const formats::Result<std::string> kept = play::keep_world(storage, name, text);
    if (!kept) return services.notifier.report_error("The world could not be saved. " + kept.error().message);
    services.presentation.worlds.refresh(storage);
    services.profile.settings.world = *kept;
    if (services.host.in_browser()) return;
    const std::filesystem::path path = storage.real_path(play::worlds_folder / (*kept + ".toml"));
    services.notifier.notify(services.presentation.gui.tr("Saved as {}"_t, {formats::printable(path.string())}));
}

void copy_world(Services& services, const std::string& name) {
    const std::string text = formats::built_in_source("worlds", name).bytes;
    if (!services.host.in_browser()) return adopt_world(services, "my-" + name, text);
    if (const auto saved = services.host.save_file(formats::path_of("my-" + name + ".toml"), text); !saved)
        services.notifier.report_error(saved.error().message);
}

}  // namespace roomfall::app
