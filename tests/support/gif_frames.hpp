#pragma once

#include <gif_lib.h>

#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "scene/image.hpp"

namespace roomfall::test {

// A GIF as a viewer shows it.
struct Animation {
    std::vector<scene::Image> frames;
    int hundredths = 0;  // Of a second, in all.
};

// No frame may be disposed of. Throws if the file is not sound.
inline Animation watch_gif(std::string_view bytes) {
    const InputFunc read = [](GifFileType* from, GifByteType* into, int wanted) {
        auto& rest = *static_cast<std::string_view*>(from->UserData);
        const std::size_t count = rest.copy(reinterpret_cast<char*>(into), wanted);
        rest.remove_prefix(count);
        return static_cast<int>(count);
    };
    const auto close = [](GifFileType* opened) { DGifCloseFile(opened, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> file(DGifOpen(&bytes, read, nullptr), close);
    if (!file || DGifSlurp(file.get()) != GIF_OK) throw std::runtime_error("it is not a sound GIF");

    Animation animation;
    std::vector<scene::Rgba> shown(file->SWidth * file->SHeight, scene::Rgba(0));
    for (int frame = 0; frame < file->ImageCount; ++frame) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file.get(), frame, &control);
        if (control.DisposalMode != DISPOSE_DO_NOT) throw std::runtime_error("a frame is disposed of");
        const GifImageDesc& patch = file->SavedImages[frame].ImageDesc;
        for (int place = 0; place < patch.Width * patch.Height; ++place) {
            const int entry = file->SavedImages[frame].RasterBits[place];
            if (entry == control.TransparentColor) continue;
            const GifColorType colour = patch.ColorMap->Colors[entry];
            shown.at((patch.Top + place / patch.Width) * file->SWidth + patch.Left + place % patch.Width) = {
                colour.Red, colour.Green, colour.Blue, 255};
        }
        animation.frames.emplace_back(scene::ivec2(file->SWidth, file->SHeight), shown);
        animation.hundredths += control.DelayTime;
    }
    return animation;
}

}  // namespace roomfall::test
