// SPDX-License-Identifier: Apache-2.0

using System;
using System.Numerics;

using Antmicro.Renode.Core;
using Antmicro.Renode.Peripherals.CPU;

using Table = Antmicro.Renode.Peripherals.Hashigo.XScaleTiming;

namespace Antmicro.Renode.Peripherals.Hashigo
{
    // How many more cycles each register and the multiplier are busy. Sets are bit masks, with
    // the Wireless MMX registers above the core's.
    public struct XScalePipeline
    {
        // Stalls until the operands are free, and returns for how long.
        public int Await(uint read, uint shifted, bool multiplier, bool mmxLoad)
        {
            var shifter = (shifted & Fresh) != 0 ? Table.AluIntoShift.Result - Table.Alu.Result : 0;
            var stall = Math.Max(multiplier ? MultiplierBusy : 0, shifter);
            stall = Math.Max(stall, mmxLoad ? DoubleLoadBusy : 0);
            for(var register = 0; register < Registers; register++)
            {
                if(((read | shifted) >> register & 1) != 0)
                {
                    stall = Math.Max(stall, Wait(register));
                }
            }
            Advance(stall);
            return stall;
        }

        public void Produce(uint registers, int latency)
        {
            for(var register = 0; register < Registers; register++)
            {
                if((registers >> register & 1) != 0 && register != 15) // the PC is always at hand
                {
                    SetWait(register, latency);
                }
            }
        }

        public void Advance(int cycles)
        {
            for(var register = 0; register < Registers; register++)
            {
                SetWait(register, Math.Max(0, Wait(register) - cycles));
            }
            DoubleLoadBusy = Math.Max(0, DoubleLoadBusy - cycles);
            MultiplierBusy = Math.Max(0, MultiplierBusy - cycles);
        }

        private int Wait(int register) =>
            (int)((register < 16 ? waits : mmxWaits) >> 4 * (register % 16) & 15);

        private void SetWait(int register, int cycles)
        {
            ref var word = ref register < 16 ? ref waits : ref mmxWaits;
            var shift = 4 * (register % 16);
            word = word & ~(15ul << shift) | (ulong)cycles << shift;
        }

        private const int Registers = 32;

        private ulong waits, mmxWaits; // four bits a register
        public int MultiplierBusy;
        public int DoubleLoadBusy;
        public uint Accumulator; // of the last multiply, which the next can take early
        public uint Fresh; // just out of the ALU, and a cycle late for the shifter
    }

    // Decodes ARM state, and prices each instruction by its row in Timing.cs.
    public class XScaleMeter : CycleMeter<XScalePipeline>
    {
        public XScaleMeter(IMachine machine, TranslationCPU cpu) : base(machine, cpu)
        {
            this.cpu = cpu;
        }

        protected override uint LengthAt(uint address) => 4;

        protected override uint Price(ref XScalePipeline pipeline, uint address, uint next)
        {
            var word = Bus.ReadDoubleWord(Physical(address));
            var conditional = word >> 28 < 14;
            var op = Decode(word, taken: !conditional || next != address + 4);

            var read = op.Read | op.Accumulator & ~pipeline.Accumulator;
            var stall = pipeline.Await(read, op.Shifted, op.MultiplierBusy > 0, op.LoadBusy > 0);
            pipeline.Accumulator =
                op.MultiplierBusy > 0 ? op.Forwarded : pipeline.Accumulator & ~op.First;
            pipeline.DoubleLoadBusy = Math.Max(pipeline.DoubleLoadBusy, op.LoadBusy);
            pipeline.Produce(op.Updated, 1);
            pipeline.Produce(op.First, op.Latency);
            pipeline.Produce(op.Second, op.Latency + 1);
            pipeline.MultiplierBusy = Math.Max(pipeline.MultiplierBusy, op.MultiplierBusy);
            pipeline.Advance(op.Issue);
            pipeline.Fresh = op.Issue == 1 && op.Latency == 1 ? op.First & ~PC : 0;
            return (uint)(stall + op.Issue);
        }

        // Zephyr's memory map is flat but for the page of the vectors.
        private ulong Physical(uint address) => address < HighVectors
            ? address
            : cpu.TranslateAddress(address, MpuAccess.InstructionFetch);

        // ARMv5TE encodings. `taken` matters only to an instruction that writes the PC.
        private static Op Decode(uint w, bool taken)
        {
            var group = w >> 25 & 7;
            if(w >> 28 == 15)
            {
                return group == 5 ? Exchange(0, LR, true) : Simple(Reg(w, 16), 0); // BLX; PLD
            }
            var miscellaneous = (w & 0x01900000) == 0x01000000;
            return group switch
            {
                0 when (w & 0x010000F0) == 0x90 => Multiply(w),
                0 when (w & 0xF0) == 0x90 => Swap(w),
                0 when (w & 0x90) == 0x90 => HalfOrDouble(w),
                0 when miscellaneous && Bit(w, 7) => Multiply16(w),
                0 when miscellaneous => Miscellaneous(w, taken),
                1 when miscellaneous => Simple(0, 0), // MSR
                0 or 1 => DataProcessing(w, taken),
                2 or 3 => WordOrByte(w, taken),
                4 => Multiple(w, taken),
                5 => Simple(0, Bit(w, 24) ? LR : 0) with { Issue = Table.Branch.Cycles }, // BL, B
                6 when (w & 0xE00) == 0 => MmxTransfer(w),
                7 when (w & 0x01000E00) == 0 => Bit(w, 4) ? MmxMove(w) : MmxArithmetic(w),
                _ => Simple(0, 0), // other coprocessors and SWI
            };
        }

        private static Op MmxTransfer(uint w)
        {
            if((w & 0x01E00000) == 0x00400000)
            {
                var pair = Reg(w, 12) | Reg(w, 16);
                return Bit(w, 20)
                    ? Priced(Table.MmxToCorePair, Mmx(w, 0), pair) // TMRRC
                    : Priced(Table.MmxMove, pair, Mmx(w, 0)); // TMCRR
            }
            var doubleword = Bit(w, 8) && Bit(w, 22);
            var load = doubleword ? Table.MmxLoadDouble : Table.MmxLoad;
            var row = Bit(w, 20) ? load : Table.MmxMove;
            return Transfer(row, w, Bit(w, 20), Mmx(w, 12), 0) with { LoadBusy = row.Busy };
        }

        // To the core's registers, or from them. The control registers are not followed.
        private static Op MmxMove(uint w) => (w >> 20 & 15) switch
        {
            _ when Bit(w, 20) => Priced(Table.MmxToCore, Bit(w, 8) ? 0 : Mmx(w, 16), Reg(w, 12)),
            2 => MmxProduct((w >> 16 & 15) == 0 ? Table.MmxMia : Table.MmxSum,
                Reg(w, 0) | Reg(w, 12), Mmx(w, 5), Mmx(w, 5)), // TMIA and its kin
            4 => Priced(Table.MmxMove, Reg(w, 12), Mmx(w, 16)), // TBCST
            6 => Priced(Table.MmxMove, Reg(w, 12) | Mmx(w, 16), Mmx(w, 16)), // TINSR
            _ => Priced(Table.MmxMove, Reg(w, 12), 0), // TMCR
        };

        private static Op MmxArithmetic(uint w)
        {
            var kind = w >> 4 & 0x1F;
            var unary = kind is 0x14 or 0x1C or 0x1E || kind is 0x0C or 0x0E && !Bit(w, 20);
            var read = Mmx(w, 16) | (unary ? 0 : Mmx(w, 0));
            var result = Mmx(w, 12);
            var sums = kind == 0x12 || kind == 0x10 && (w >> 22 & 3) == 1; // WSAD, WMAC
            var product = kind == 0x10 ? Table.MmxMul : Table.MmxSum;
            return kind switch
            {
                _ when sums => MmxProduct(product, read, result, Bit(w, 20) ? 0 : result),
                0x10 or 0x1C => MmxProduct(product, read, result, 0) with { Forwarded = 0 },
                0x06 or 0x08 or 0x16 => Priced(Table.MmxCompare, read, result),
                0x18 or 0x1A when Bit(w, 20) => Priced(Table.MmxSaturating, read, result),
                _ => Priced(Table.MmxAlu, read, result),
            };
        }

        private static Op MmxProduct(Timing row, uint read, uint result, uint accumulator) =>
            Priced(row, read, result) with { Accumulator = accumulator, Forwarded = result };

        private static Op Priced(Timing row, uint read, uint written) => new()
        {
            Issue = row.Cycles,
            Latency = row.Result,
            MultiplierBusy = row.Busy,
            Read = read,
            First = written,
        };

        private static Op Simple(uint read, uint written) => Priced(Table.Alu, read, written);

        private static Op Exchange(uint target, uint link, bool taken) =>
            Simple(target, link) with { Issue = (taken ? Table.Exchange : Table.Alu).Cycles };

        private static Op Miscellaneous(uint w, bool taken) => (w >> 4 & 7) switch
        {
            0 => Bit(w, 21) ? Simple(Reg(w, 0), 0) : Simple(0, Reg(w, 12)), // MSR, MRS
            1 when Bit(w, 22) => Simple(Reg(w, 0), Reg(w, 12)), // CLZ
            1 or 3 => Exchange(Reg(w, 0), Bit(w, 5) ? LR : 0, taken), // BLX, BX
            5 => Priced(Table.Saturating, Reg(w, 0) | Reg(w, 16), Reg(w, 12)),
            _ => Simple(0, 0),
        };

        private static Op DataProcessing(uint w, bool taken)
        {
            var opcode = w >> 21 & 15;
            var moves = opcode is 13 or 15;
            var compares = opcode is >= 8 and <= 11;
            var op = Simple(moves ? 0 : Reg(w, 16), compares ? 0 : Reg(w, 12));
            if(!Bit(w, 25))
            {
                ReadShiftedOperand(op, w);
                if(Bit(w, 4))
                {
                    op.Read |= Reg(w, 8);
                    op.Issue = Table.ShiftByRegister.Cycles;
                    op.Latency = Table.ShiftByRegister.Result;
                }
            }
            if(op.First == PC && taken)
            {
                op.Issue += Table.AluPc.Cycles;
            }
            return op;
        }

        private static Op Multiply(uint w)
        {
            bool accumulates = Bit(w, 21), setsFlags = Bit(w, 20);
            var longRow = setsFlags ? Table.MullFlags : accumulates ? Table.Mlal : Table.Mull;
            return Bit(w, 23)
                ? LongProduct(longRow, w, accumulates)
                : Product(setsFlags ? Table.MulFlags : Table.Mul, w, accumulates);
        }

        private static Op Multiply16(uint w) => (w >> 21 & 3) switch
        {
            1 => Product(Table.MulWordHalf, w, !Bit(w, 5)),
            2 => LongProduct(Table.MlalHalves, w, true),
            _ => Product(Table.MulHalves, w, !Bit(w, 22)),
        };

        private static Op Product(Timing row, uint w, bool accumulates) =>
            Priced(row, Reg(w, 0) | Reg(w, 8) | (accumulates ? Reg(w, 12) : 0), Reg(w, 16));

        private static Op LongProduct(Timing row, uint w, bool accumulates)
        {
            var read = Reg(w, 0) | Reg(w, 8) | (accumulates ? Reg(w, 12) | Reg(w, 16) : 0);
            return Priced(row, read, Reg(w, 12)) with { Second = Reg(w, 16) };
        }

        private static Op Swap(uint w) => Priced(Table.Swap, Reg(w, 0) | Reg(w, 16), Reg(w, 12));

        private static Op WordOrByte(uint w, bool taken)
        {
            var op = Transfer(Bit(w, 20) ? Table.Load : Table.Store, w, Bit(w, 20), Reg(w, 12), 0);
            if(Bit(w, 25))
            {
                ReadShiftedOperand(op, w);
            }
            if(op.First == PC)
            {
                op.Issue = (taken ? Table.LoadPc : Table.UntakenLoadPc).Cycles;
            }
            return op;
        }

        private static Op HalfOrDouble(uint w)
        {
            var pair = !Bit(w, 20) && Bit(w, 6);
            var load = pair ? !Bit(w, 5) : Bit(w, 20);
            var row = pair
                ? load ? Table.LoadPair : Table.StorePair
                : load ? Table.Load : Table.Store;
            var op = Transfer(row, w, load, Reg(w, 12), pair ? Reg(w, 12) << 1 : 0);
            op.Read |= Bit(w, 22) ? 0 : Reg(w, 0);
            return op;
        }

        private static Op Transfer(Timing row, uint w, bool load, uint first, uint second) => new()
        {
            Issue = row.Cycles,
            Latency = row.Result,
            Read = Reg(w, 16) | (load ? 0 : first | second),
            First = load ? first : 0,
            Second = load ? second : 0,
            Updated = !Bit(w, 24) || Bit(w, 21) ? Reg(w, 16) : 0,
        };

        // The last word of an LDM arrives as the instruction ends, so nothing waits for it.
        private static Op Multiple(uint w, bool taken)
        {
            var list = w & 0xFFFF;
            var count = BitOperations.PopCount(list);
            var op = Bit(w, 20) ? Simple(Reg(w, 16), list) : Simple(Reg(w, 16) | list, 0);
            op.Issue = (op.First & PC) == 0 ? Table.Multiple.Cycles + count
                : taken ? Table.MultiplePc.Cycles + Math.Max(0, count - 3)
                : Table.UntakenMultiplePc.Cycles + count;
            return op;
        }

        private static void ReadShiftedOperand(Op op, uint w)
        {
            op.Read |= Reg(w, 0);
            op.Shifted = (w & 0xFF0) != 0 ? Reg(w, 0) : 0;
        }

        private static bool Bit(uint word, int position) => (word >> position & 1) != 0;

        private static uint Reg(uint word, int position) => 1u << (int)(word >> position & 15);

        private static uint Mmx(uint word, int position) => Reg(word, position) << 16;

        private readonly TranslationCPU cpu;

        private const uint HighVectors = 0xFFFF0000;
        private const uint LR = 1u << 14;
        private const uint PC = 1u << 15;

        private sealed record Op
        {
            public int Issue;
            public int Latency;
            public int MultiplierBusy;
            public int LoadBusy;
            public uint Read;
            public uint Accumulator; // read too
            public uint Forwarded; // a result that the next multiply may accumulate onto
            public uint Shifted;
            public uint First; // ready after Latency
            public uint Second; // ready a cycle later
            public uint Updated; // a base that is written back
        }
    }
}
