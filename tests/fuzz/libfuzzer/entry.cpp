// Usage: fuzzer --TARGET [LIBFUZZER'S ARGUMENTS]. With no target, it lists them.

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "fuzz/targets.hpp"

namespace {

const roomfall::fuzz::Target* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    for (const roomfall::fuzz::Target& target : roomfall::fuzz::targets()) {
        if (*argc > 1 && (*argv)[1] == "--" + std::string(target.name)) chosen = &target;
        if (*argc == 1) std::cout << target.name << '\n';
    }
    if (chosen == nullptr) std::exit(*argc == 1 ? 0 : 2);
    static std::string seeds = "-seed_inputs=";
    for (const std::string& path : inputs_of(*chosen)) seeds += path + ',';
    seeds.pop_back();
    (*argv)[1] = seeds.data();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->feed(std::string(data, data + size));
    return 0;
}
